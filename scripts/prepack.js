// A tarball of the sources would have the package's name and none of its files.
console.error("These are anystep's sources. To make the package, run scripts/build and then: npm pack ./dist");
process.exit(1);
