#pragma once

// The path that release 1.0 had.
#include "core/rules/level.h"
