pencil_layer(support LINKS fmt::fmt Threads::Threads)
