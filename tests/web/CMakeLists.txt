# Each *_test.mjs is a CTest test, run by Node against the relay that was just built.
find_program(DIAMOND_NODE NAMES node nodejs)

if(NOT DIAMOND_NODE)
    add_test(NAME phone/node COMMAND ${CMAKE_COMMAND} -E echo "The phone page's tests need Node.js 18 or later.")
    set_tests_properties(phone/node PROPERTIES WILL_FAIL ON)
    return()
endif()

add_executable(phone-rig support/rig.cpp)
diamond_source_defaults(phone-rig)
target_link_libraries(phone-rig PRIVATE diamond_relay)
set_target_properties(phone-rig PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(programs DIAMOND_RELAY=$<TARGET_FILE:diamond-relay> DIAMOND_RIG=$<TARGET_FILE:phone-rig>
             DIAMOND_LUPDATE=$<TARGET_FILE:Qt6::lupdate>)

file(GLOB scripts CONFIGURE_DEPENDS *_test.mjs)
if(diamond_module)
    file(GLOB module_scripts CONFIGURE_DEPENDS module/*_test.mjs)
    # They are among the longest, so they must not be the last to start.
    list(PREPEND scripts ${module_scripts})
else()
    message(WARNING "This build has no WebAssembly module, so the page's own host goes untested.")
endif()
foreach(script IN LISTS scripts)
    get_filename_component(test ${script} NAME_WE)
    add_test(NAME phone/${test} COMMAND ${DIAMOND_NODE} ${script})
    set_tests_properties(phone/${test} PROPERTIES TIMEOUT 600 ENVIRONMENT "${programs}")
endforeach()
