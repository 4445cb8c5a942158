#pragma once

#include "turns/values.hpp"
