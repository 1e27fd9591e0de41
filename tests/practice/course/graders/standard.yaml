follow_through: 1
