description: Half marks for follow-through.
follow_through: 0.5                 # the share of its marks for a part that follows from a wrong one
partial_entries: true               # right entries of a vector or matrix earn their share
partial_selections: true            # so do partly right selections, matchings and orderings
negative: 0                         # the share of its marks that a wrong choice or selection costs
