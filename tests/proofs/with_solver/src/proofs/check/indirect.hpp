#pragma once

#include "turns/rules.hpp"
