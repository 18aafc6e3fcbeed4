find_package(Qt6 REQUIRED COMPONENTS Test)

# The benchmarks are optimised like the product.
add_subdirectory(bench/cpu)
add_subdirectory(bench/relay)
if(DIAMOND_GUI)
    add_subdirectory(bench/window)
endif()

# The rest spend their time in the product, and build much faster unoptimised.
set(least_optimisation -O0)
if(MINGW)
    # Unless they are inlined, the names of the messages' variants overflow an object file's string table.
    set(least_optimisation -O1)
endif()
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:${least_optimisation}>)
endif()

# See support/ports.h.
set_property(GLOBAL PROPERTY DIAMOND_NEXT_PORTS 12000)

# diamond_tests(NAME FOLDERS folders... LINKS libraries... [NEEDS programs...] [PRECOMPILE headers...])
# Builds the folders into one program, NAME-tests, and makes each *_test.cpp in them a CTest test.
function(diamond_tests name)
    cmake_parse_arguments(arg "" "" "FOLDERS;LINKS;NEEDS;PRECOMPILE" ${ARGN})
    set(target ${name}-tests)
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${target} ${PROJECT_SOURCE_DIR}/tests/support/suite.cpp ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PRIVATE Qt6::Test ${arg_LINKS})
    target_precompile_headers(${target} PRIVATE <QTest> <QSignalSpy> <QProcess> ${arg_PRECOMPILE})
    target_compile_definitions(${target} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin")
    target_compile_options(${target} PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/utf-8,${least_optimisation}>)
    if(arg_NEEDS)
        add_dependencies(${target} ${arg_NEEDS})
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(test ${source} NAME_WE)
        add_test(NAME ${name}/${test} COMMAND ${target} ${test})
        get_property(ports GLOBAL PROPERTY DIAMOND_NEXT_PORTS)
        math(EXPR next "${ports} + 100")
        set_property(GLOBAL PROPERTY DIAMOND_NEXT_PORTS ${next})
        set_tests_properties(${name}/${test} PROPERTIES TIMEOUT 600
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_FORCE_STDERR_LOGGING=1;DIAMOND_TEST_PORTS=${ports}")
    endforeach()
endfunction()

diamond_tests(core FOLDERS core/rules core/record core/cpu core/puzzles core/training core/engine
                           core/progress core/messages core/table core/scene core/tutor
              LINKS diamond_engine diamond_training diamond_host NEEDS diamond-engine diamond-trainer)

if(DIAMOND_GUI)
    diamond_tests(ui FOLDERS ui/support ui/board ui/library ui/screens ui/window
                  LINKS diamond_window NEEDS diamond-game diamond-relay
                  PRECOMPILE <QGraphicsView> <QHostAddress> <QListWidget>)
endif()
diamond_tests(web FOLDERS net/web LINKS diamond_web)
add_subdirectory(web)
set(net_folders net/invite net/runtime net/client net/relay net/nearby)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(APPEND net_folders net/relay/linux)
endif()
diamond_tests(net FOLDERS ${net_folders} LINKS diamond_nearby diamond_relay
              NEEDS diamond-relay PRECOMPILE <QJsonArray> <QJsonDocument> <QJsonObject> <QSqlQuery> <QWebSocket>)
add_subdirectory(net/reach)
add_subdirectory(fuzz)
