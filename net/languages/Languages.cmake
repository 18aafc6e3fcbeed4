find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

diamond_layer(languages LINKS Qt6::Core)

set(tools ${PROJECT_SOURCE_DIR}/packaging/resources)
set(words ${CMAKE_CURRENT_BINARY_DIR}/words)
file(MAKE_DIRECTORY ${words})
list(TRANSFORM DIAMOND_LANGUAGES REPLACE ".+" ${words}/\\0.json OUTPUT_VARIABLE page_words)
add_custom_command(OUTPUT ${words}/languages.json ${page_words} DEPENDS ${tools}/make_words.py ${DIAMOND_CATALOGUES} VERBATIM
    COMMAND Python3::Interpreter ${tools}/make_words.py $<TARGET_FILE:Qt6::lconvert> ${words} ${DIAMOND_CATALOGUES})
qt_add_resources(diamond_languages languages PREFIX / BASE ${words} FILES ${words}/languages.json)
qt_add_resources(diamond_languages page_words PREFIX /web/words BASE ${words} FILES ${page_words} ${words}/languages.json)

# `cmake --build build --target update-words` brings the catalogues up to date with the source.
add_custom_target(update-words VERBATIM COMMAND node ${tools}/update-words.mjs $<TARGET_FILE:Qt6::lupdate>)
