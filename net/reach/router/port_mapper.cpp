#include "net/reach/router/port_mapper.h"

namespace diamond {

PortMappers portMappers() {
#ifdef DIAMOND_NAT_PMP
    return {upnpMapper(), natPmpMapper()};
#else
    return {upnpMapper()};
#endif
}

} // namespace diamond
