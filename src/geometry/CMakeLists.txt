pencil_layer(geometry USES platform support LINKS PkgConfig::GMP)
# A fused multiply-add rounds otherwise, and a name must stand for the same points on every machine.
target_compile_options(pencil_geometry PRIVATE -ffp-contract=off)
