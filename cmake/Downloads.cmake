function(catmouse_download name variable)
  message(FATAL_ERROR "The library ${name} is missing: see docs/install.md")
endfunction()
