# Even a debug build has to play at a bearable speed.
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Debug>:-O2>)
endif()

diamond_layer(rules)
diamond_layer(record USES rules)
diamond_layer(cpu USES rules)
diamond_layer(engine USES cpu record)
