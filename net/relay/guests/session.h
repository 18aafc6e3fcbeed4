#pragma once

#include "net/relay/guests/conversation.h"

namespace diamond {

/// Its name in release 1.0.
using Session = Conversation;

} // namespace diamond
