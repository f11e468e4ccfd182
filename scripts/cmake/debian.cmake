# CPack runs this on the files of a package. It adds what Debian's policy asks of a .deb.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(name ${CPACK_DEBIAN_PACKAGE_NAME})
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/${name})

file(RENAME ${doc}/LICENSE ${doc}/copyright)
file(APPEND ${doc}/copyright "\nThe notices of the libraries that are linked in are in docs/licenses.\n")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "${name} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The manual is in the folder docs.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(GLOB man_pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${doc}/changelog ${man_pages} COMMAND_ERROR_IS_FATAL ANY)

set(overrides "# expat and zlib are linked in, so that the executable needs only the C and C++ libraries.
${name}: embedded-library expat *
${name}: embedded-library zlib *
")
if(NOT CPACK_DEBIAN_PACKAGE_SHLIBDEPS)
  string(APPEND overrides "# A static executable starts faster.\n${name}: statically-linked-binary *\n")
endif()
file(WRITE ${share}/lintian/overrides/${name} "${overrides}")
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY})
