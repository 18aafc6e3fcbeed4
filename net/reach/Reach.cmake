include(${PROJECT_SOURCE_DIR}/packaging/cmake/RouterLibraries.cmake)
diamond_layer(reach USES relay client)
target_link_libraries(diamond_reach PRIVATE miniupnpc $<TARGET_NAME_IF_EXISTS:natpmp>)
if(NOT DIAMOND_NAT_PMP)
    set_source_files_properties(reach/router/nat_pmp.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
# On Windows they include windows.h, whose macros would reach the files compiled with them.
set_source_files_properties(reach/tether.cpp reach/router/upnp.cpp reach/router/nat_pmp.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
qt_add_resources(diamond_reach providers PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/reach/providers.json)
