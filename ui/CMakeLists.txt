set(CMAKE_AUTOMOC ON)
# The files are small and Qt's headers are not, so compiling several at once saves most of the time.
set(CMAKE_UNITY_BUILD ON)

diamond_layer(kit USES client LINKS Qt6::Widgets Qt6::Svg)
diamond_layer(board USES kit)
diamond_layer(library USES kit relay)
find_package(ZLIB REQUIRED)
target_link_libraries(diamond_library PRIVATE ZLIB::ZLIB)
diamond_layer(hosting USES library reach nearby)
diamond_layer(sound LINKS Qt6::Core)
diamond_layer(session USES hosting sound)
diamond_layer(screens USES board session languages)
diamond_layer(window USES screens)
# On Windows it includes windows.h, whose macros would reach the files compiled with it.
set_source_files_properties(window/single_instance.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")

if(UNIX AND NOT APPLE AND Qt6_VERSION VERSION_LESS 6.5)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(diamond_window PUBLIC Qt6::DBus)
endif()

target_precompile_headers(diamond_screens PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDir> <QGraphicsView> <QHostAddress>
                                                  <QKeyEvent> <QLabel> <QListWidget> <QPushButton> <QSettings> <QTimer>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB characters CONFIGURE_DEPENDS ${resources}/characters/*.svg)
qt_add_resources(diamond_kit looks PREFIX / BASE ${resources}
                 FILES ${resources}/icons/glyphs.svg ${resources}/palette.json ${resources}/style/window.qss ${characters})

file(GLOB app_icons ${resources}/icons/app/*.png)
# Qt decodes every size at the start, and no window list shows one as large as these.
list(FILTER app_icons EXCLUDE REGEX "(256|512)\\.png")
qt_add_resources(diamond_window app_icon PREFIX / BASE ${resources} FILES ${app_icons})

foreach(language IN LISTS DIAMOND_LANGUAGES)
    set(source ${resources}/words/${language}.po)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source} VERBATIM
                       COMMAND Qt6::lrelease -silent -nounfinished ${source} -qm ${compiled})
    list(APPEND compiled_words ${compiled})
endforeach()
qt_add_resources(diamond_window words PREFIX /words BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_words})

include(speaker/Speaker.cmake)
