include(${PROJECT_SOURCE_DIR}/packaging/cmake/QrCodeGen.cmake)
find_package(ZLIB REQUIRED)
find_program(DIAMOND_ESBUILD NAMES esbuild.cmd esbuild REQUIRED)

diamond_layer(web USES scene puzzles invite languages LINKS qrcodegen)
target_link_libraries(diamond_web PRIVATE ZLIB::ZLIB)

set(page ${PROJECT_SOURCE_DIR}/resources/web)
qt_add_resources(diamond_web web PREFIX /web BASE ${page} FILES ${page}/icon.png ${page}/icon.svg ${page}/worker.js
                 ${page}/module-worker.js)
set(icons ${PROJECT_SOURCE_DIR}/resources/icons/app)
qt_add_resources(diamond_web web_icon PREFIX /web BASE ${icons} FILES ${icons}/512.png)
if(diamond_module)
    cmake_path(GET diamond_module PARENT_PATH module_folder)
    qt_add_resources(diamond_web web_module PREFIX /web BASE ${module_folder} FILES ${diamond_module})
    add_dependencies(diamond_web diamond-module)
endif()

# The nets are served from the CPU's own copies, in a folder that is named after them all.
file(GLOB nets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/weights/*.bin)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${nets})
foreach(net IN LISTS nets)
    file(SHA256 ${net} hash)
    string(SHA256 nets_hash "${nets_hash}${hash}")
endforeach()
string(SUBSTRING ${nets_hash} 0 10 nets_hash)
target_compile_definitions(diamond_web PRIVATE DIAMOND_NETS_VERSION="${nets_hash}")

# The page's own QR codes. The bundler has to be told by the file's name that it is no ES module.
list(APPEND CMAKE_INCLUDE_PATH /usr/share/nodejs)
header_library(qrcode-generator HEADERS qrcode.js SOURCE https://github.com/kazuhikoarase/qrcode-generator.git js1.4.4 js)
set(libraries ${PROJECT_BINARY_DIR}/libraries/qrcode-generator)
configure_file(${libraries}/qrcode.js ${libraries}/qrcode-generator.cjs COPYONLY)

# practice.js is what main.js imports on demand, and chunk.js what the two share.
set(bundled ${CMAKE_CURRENT_BINARY_DIR}/page)
set(bundles main.js chunk.js practice.js main.css practice.css)
list(TRANSFORM bundles PREPEND ${bundled}/)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${page}/*.js ${page}/*.css)
add_custom_command(OUTPUT ${bundles} DEPENDS ${page_sources} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${libraries}
            ${DIAMOND_ESBUILD} ${page}/main.js ${page}/main.css ${page}/practice/practice.css --outdir=${bundled}
            --bundle --minify --splitting --format=esm --target=safari15,chrome100 --charset=utf8
            --entry-names=[name] --chunk-names=[name] --log-level=warning)

set(palette ${PROJECT_SOURCE_DIR}/resources/palette.json)
set(make_palette ${PROJECT_SOURCE_DIR}/packaging/resources/make_palette.py)
add_custom_command(OUTPUT ${bundled}/palette.css DEPENDS ${make_palette} ${palette} VERBATIM
    COMMAND Python3::Interpreter ${make_palette} ${palette} ${bundled}/palette.css)
qt_add_resources(diamond_web web_bundles PREFIX /web BASE ${bundled} FILES ${bundles} ${bundled}/palette.css)

# A browser paints its own bars in the cloth's colour, which it reads only from the HTML.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${palette})
file(READ ${palette} colours)
string(JSON light_page GET "${colours}" light page)
string(JSON dark_page GET "${colours}" dark page)
configure_file(${page}/index.html ${bundled}/index.html @ONLY)
configure_file(${page}/manifest.json ${bundled}/manifest.json @ONLY)
qt_add_resources(diamond_web web_html PREFIX /web BASE ${bundled} FILES ${bundled}/index.html ${bundled}/manifest.json)

# The faces are the desktop game's own files.
file(GLOB page_faces CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/characters/*.svg)
qt_add_resources(diamond_web web_faces PREFIX /web BASE ${PROJECT_SOURCE_DIR}/resources FILES ${page_faces})
