# The libraries that ask a router to let friends in, as the targets miniupnpc and natpmp.

# router_library(NAME HEADER DEFINITION). On Windows, DEFINITION stops the header from assuming a DLL.
function(router_library name header definition)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
    find_library(${name}_LIBRARY NAMES ${name} lib${name} REQUIRED)
    add_library(${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${name} INTERFACE ${${name}_INCLUDE_DIR})
    target_link_libraries(${name} INTERFACE ${${name}_LIBRARY})
    if(WIN32)
        target_compile_definitions(${name} INTERFACE ${definition})
        target_link_libraries(${name} INTERFACE ws2_32 iphlpapi)
    endif()
endfunction()

router_library(miniupnpc miniupnpc/miniupnpc.h MINIUPNP_STATICLIB)
if(DIAMOND_NAT_PMP)
    router_library(natpmp natpmp.h NATPMP_STATICLIB)
    target_compile_definitions(natpmp INTERFACE DIAMOND_NAT_PMP)
endif()
