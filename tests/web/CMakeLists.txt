# Each *_test.mjs is a CTest test, run by Node against the relay that was just built.
find_program(DIAMOND_NODE NAMES node nodejs)

if(NOT DIAMOND_NODE)
    add_test(NAME phone/node COMMAND ${CMAKE_COMMAND} -E echo "The phone page's tests need Node.js 18 or later.")
    set_tests_properties(phone/node PROPERTIES WILL_FAIL ON)
    return()
endif()

file(GLOB scripts CONFIGURE_DEPENDS *_test.mjs)
foreach(script IN LISTS scripts)
    get_filename_component(test ${script} NAME_WE)
    add_test(NAME phone/${test} COMMAND ${DIAMOND_NODE} ${script})
    set_tests_properties(phone/${test} PROPERTIES TIMEOUT 600 ENVIRONMENT DIAMOND_RELAY=$<TARGET_FILE:diamond-relay>)
endforeach()
