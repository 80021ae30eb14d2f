#pragma once

// Programs written against release 0.1.0 include it from here.
#include "cogwick/io/Diagnostic.h"
