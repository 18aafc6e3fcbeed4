include(${PROJECT_SOURCE_DIR}/packaging/cmake/QrCodeGen.cmake)
find_package(ZLIB REQUIRED)

diamond_layer(web USES table LINKS qrcodegen)
target_link_libraries(diamond_web PRIVATE ZLIB::ZLIB)
target_precompile_headers(diamond_web REUSE_FROM diamond_protocol)

set(page ${PROJECT_SOURCE_DIR}/resources/web)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS ${page}/*)
qt_add_resources(diamond_web web PREFIX /web BASE ${page} FILES ${page_files})

# The faces are the desktop game's own files.
file(GLOB page_faces CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/characters/*.svg)
qt_add_resources(diamond_web web_faces PREFIX /web BASE ${PROJECT_SOURCE_DIR}/resources FILES ${page_faces})
