# Both GRU conventions, `z_weights` and `reset`, for templates whose answers depend on the two.
use: [_shared/gru_update, _shared/gru_reset]
