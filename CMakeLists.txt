cmake_minimum_required(VERSION 3.18)
project(Weft LANGUAGES C)

# The Makefile is the one recipe; it decides what is out of date.
find_program(WEFT_MAKE NAMES gmake make REQUIRED)
add_custom_target(weft ALL
  COMMAND ${WEFT_MAKE} -C ${PROJECT_SOURCE_DIR} OUT=${PROJECT_BINARY_DIR}/out
  BYPRODUCTS ${PROJECT_BINARY_DIR}/out/lib/libomp.so.5
  VERBATIM)
