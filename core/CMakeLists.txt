# Even a debug build has to play at a bearable speed.
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Debug>:-O2>)
endif()

diamond_layer(base)
diamond_layer(rules USES base)
diamond_layer(record USES rules)
diamond_layer(cpu USES rules)
diamond_layer(engine USES cpu record)
diamond_layer(training USES cpu)

set(weights_folder ${PROJECT_SOURCE_DIR}/resources/weights)
set(embed_script ${PROJECT_SOURCE_DIR}/packaging/cmake/EmbedFiles.cmake)
file(GLOB weights CONFIGURE_DEPENDS ${weights_folder}/*.bin)
add_custom_command(OUTPUT weights.cpp DEPENDS ${weights} ${embed_script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${weights_folder} -DOUTPUT=weights.cpp -P ${embed_script})
target_sources(diamond_cpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/weights.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/weights.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Training's sums must round alike on every processor, and be free to use vector instructions.
if(NOT MSVC)
    target_compile_options(diamond_training PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)
endif()
