find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Iconv REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
pencil_layer(io WARM USES platform support geometry triangles solitaire animals SHUNS "${PENCIL_SEARCHES}"
  LINKS nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB Iconv::Iconv ${MINIZIP_LIBRARY})
