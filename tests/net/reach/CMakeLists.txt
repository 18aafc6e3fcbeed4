if(NOT TARGET diamond_reach)
    return()
endif()

diamond_program(tunnel-stand-in stand_in/main.cpp Qt6::Network)
diamond_program(tether-holder stand_in/holder.cpp diamond_reach)
set_target_properties(tunnel-stand-in tether-holder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(ui-tests tunnel-stand-in)

diamond_tests(reach FOLDERS . LINKS diamond_reach NEEDS tunnel-stand-in tether-holder)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(internet)
endif()
