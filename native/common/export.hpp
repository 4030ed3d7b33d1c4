// Marks a function as part of a library's C ABI, which Python opens with ctypes.
#pragma once

#if defined(_WIN32)
#define SPIELKISTE_EXPORT extern "C" __declspec(dllexport)
#else
#define SPIELKISTE_EXPORT extern "C" __attribute__((visibility("default")))
#endif
