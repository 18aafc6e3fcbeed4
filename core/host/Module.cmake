# Makes core.wasm, the page's module, and sets `diamond_module` to its path. docs/developers/phone-code.md describes it.

if(DIAMOND_MODULE_FILE)
    configure_file(${DIAMOND_MODULE_FILE} ${PROJECT_BINARY_DIR}/module/core.wasm COPYONLY)
    set(diamond_module ${PROJECT_BINARY_DIR}/module/core.wasm)
    add_custom_target(diamond-module)
    return()
elseif(NOT DIAMOND_MODULE)
    return()
endif()

find_program(DIAMOND_WASM_COMPILER clang++-19 REQUIRED DOC "A Clang with a C++ library for wasm32-wasi")
set(folder ${PROJECT_BINARY_DIR}/module)
set(target_flags --target=wasm32-wasi -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions -fno-rtti)
set(objects "")

# module_unit(NAME OPTIMISATION patterns...) compiles the files as one.
function(module_unit name optimisation)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/mining/|/embedded.cpp|/facts.cpp")
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" text ${sources})
    file(CONFIGURE OUTPUT ${folder}/${name}.cpp CONTENT "${text}")
    add_custom_command(OUTPUT ${folder}/${name}.o DEPENDS ${folder}/${name}.cpp DEPFILE ${folder}/${name}.d VERBATIM
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${DIAMOND_WASM_COMPILER} ${target_flags} -std=c++20 ${optimisation} -DNDEBUG
                -I${PROJECT_SOURCE_DIR} -isystem ${PROJECT_BINARY_DIR}/libraries/nlohmann_json
                -isystem ${PROJECT_BINARY_DIR}/libraries/utf8cpp -MD -MF ${folder}/${name}.d
                -c ${folder}/${name}.cpp -o ${folder}/${name}.o
        WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
    set(objects ${objects} ${folder}/${name}.o PARENT_SCOPE)
endfunction()

# The search has to be fast, and the rest small. Strength reduction would keep offsets out of the loads.
module_unit(search "-O3;-mllvm;-disable-lsr" core/rules/*.cpp core/cpu/*.cpp)
module_unit(texts -Oz core/base/*.cpp core/record/*.cpp core/puzzles/*.cpp core/engine/*.cpp
            ${PROJECT_BINARY_DIR}/core/shipped.cpp)
module_unit(tables -Oz core/progress/*.cpp core/messages/*.cpp core/table/*.cpp core/scene/*.cpp core/tutor/*.cpp
            core/host/*.cpp app/module.cpp)

set(diamond_module ${folder}/core.wasm)
# With the stack first, an overflow is a trap and no silent damage.
add_custom_command(OUTPUT ${diamond_module} DEPENDS ${objects} VERBATIM
    COMMAND ${DIAMOND_WASM_COMPILER} ${target_flags} -mexec-model=reactor ${objects} -o ${diamond_module}
            -Wl,--export=room,--export=host,--export=engine,--import-undefined,--strip-all
            -Wl,--stack-first,-z,stack-size=1048576,--compress-relocations)
add_custom_target(diamond-module ALL DEPENDS ${diamond_module})
