# Sets Weft_INCLUDE_DIR, Weft_LIBRARY_DIR, Weft_EXECUTABLE and Weft_LINK_FLAGS.
if(NOT _weft_prefix)
  get_filename_component(_weft_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
  get_filename_component(_weft_prefix "${_weft_prefix}/../../.." ABSOLUTE)
endif()
set(Weft_INCLUDE_DIR "${_weft_prefix}/include/weft")
set(Weft_LIBRARY_DIR "${_weft_prefix}/lib/weft")
set(Weft_EXECUTABLE "${_weft_prefix}/bin/weft")
unset(_weft_prefix)

# Given the library's file, CMake would take the rpath for its own and remove it on installing the program, which would
# then find the system's libomp.so.5. DT_RPATH, unlike DT_RUNPATH, also serves the program's libraries.
set(Weft_LINK_FLAGS "-Wl,-rpath,\"${Weft_LIBRARY_DIR}\",--disable-new-dtags -L\"${Weft_LIBRARY_DIR}\" -lweft")
