# Only the game hosts from behind a router.
if(NOT DIAMOND_GUI)
    return()
endif()

foreach(library miniupnpc natpmp)
    find_library(${library}_LIBRARY NAMES ${library} lib${library} REQUIRED)
endforeach()
find_path(miniupnpc_INCLUDE_DIR miniupnpc/miniupnpc.h REQUIRED)
find_path(natpmp_INCLUDE_DIR natpmp.h PATH_SUFFIXES natpmp REQUIRED)

diamond_layer(reach USES relay client)
target_include_directories(diamond_reach SYSTEM PRIVATE ${miniupnpc_INCLUDE_DIR} ${natpmp_INCLUDE_DIR})
target_link_libraries(diamond_reach PRIVATE ${miniupnpc_LIBRARY} ${natpmp_LIBRARY} $<$<BOOL:${WIN32}>:ws2_32 iphlpapi>)
# On Windows they include windows.h, whose macros would reach the files compiled with them.
set_source_files_properties(reach/tether.cpp reach/router/upnp.cpp reach/router/nat_pmp.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
qt_add_resources(diamond_reach providers PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/reach/providers.json)
