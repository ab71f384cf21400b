# The checker uses no other layer.
pencil_layer(check WARM LINKS fmt::fmt nlohmann_json::nlohmann_json PkgConfig::GMP)
