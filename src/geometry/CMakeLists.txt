pencil_layer(geometry USES support LINKS PkgConfig::GMP)
