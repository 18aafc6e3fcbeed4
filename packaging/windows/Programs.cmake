enable_language(RC)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
if(CMAKE_CROSSCOMPILING)
    add_compile_definitions(DIAMOND_CROSS_BUILT)
endif()
if(MSVC)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:/bigobj>)
    # The manifest comes with the other resources, as it has to for MinGW.
    string(APPEND CMAKE_EXE_LINKER_FLAGS " /MANIFEST:NO")
else()
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # Into every program, the tests too.
    add_library(diamond_mingw_threads OBJECT ${CMAKE_CURRENT_LIST_DIR}/mingw_threads.cpp)
    link_libraries($<TARGET_OBJECTS:diamond_mingw_threads>)
endif()

# Gives a program its icon, version and manifest.
function(diamond_windows_resources program)
    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    # Windows shows this in "Open with" and in the firewall's question.
    string(REPLACE "diamond-" "Diamond Game " title ${program})
    string(REPLACE "Game game" "Game" title ${title})
    configure_file(${folder}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endfunction()
