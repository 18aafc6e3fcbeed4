# Gives a target the project's include root and warnings.
function(diamond_source_defaults target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${DIAMOND_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                                 $<$<BOOL:${DIAMOND_WERROR}>:-Werror>)
    endif()
endfunction()

# diamond_layer(FOLDER [USES layers...] [LINKS libraries...])
# Makes the library diamond_FOLDER of everything in FOLDER. It may include only from itself and
# from the layers beneath it; any other include fails the build.
function(diamond_layer folder)
    cmake_parse_arguments(arg "" "" "USES;LINKS" ${ARGN})
    set(target diamond_${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    file(RELATIVE_PATH reachable ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    add_library(${target} STATIC ${sources})
    diamond_source_defaults(${target})
    if(DIAMOND_UNITY_MOC AND CMAKE_AUTOMOC AND CMAKE_VERSION VERSION_LESS 3.26)
        # Left to itself it is a unit of its own, which reads all the headers once more.
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${moc} PROPERTIES GENERATED ON SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE ${moc})
    endif()
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    foreach(layer IN LISTS arg_USES)
        target_link_libraries(${target} PUBLIC diamond_${layer})
        get_target_property(beneath diamond_${layer} DIAMOND_REACHABLE)
        list(APPEND reachable ${beneath})
    endforeach()
    list(REMOVE_DUPLICATES reachable)
    set_target_properties(${target} PROPERTIES DIAMOND_REACHABLE "${reachable}")

    # A comma, since cmd.exe may take | for a pipe, and CMake splits at ;.
    list(JOIN reachable "," allowed)
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder} "-DALLOWED=${allowed}"
                -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
endfunction()

# diamond_program(NAME SOURCE libraries...)
function(diamond_program name source)
    add_executable(${name} ${source})
    diamond_source_defaults(${name})
    target_link_libraries(${name} PRIVATE ${ARGN})
    target_compile_definitions(${name} PRIVATE DIAMOND_VERSION="${PROJECT_VERSION}")
    if(WIN32)
        diamond_windows_resources(${name})
    endif()
endfunction()
