# Everything Tenon is built from. ./dev creates this environment in .env/.
# Mesa is left out on purpose: here it would hide the machine's own GPU driver.
name: tenon
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain
  - gxx=15.3.0
  - cmake=4.2.3
  - ninja=1.13.2
  - ccache=4.14
  - mold=2.40.4
  - patchelf=0.19.2
  # Engine
  - glm=1.0.3
  - entt=3.16.0
  - simdutf=8.2.0
  - xxhash=0.8.3
  - taskflow=4.0.0
  - assimp=6.0.5
  - draco=1.5.7
  - meshoptimizer=1.0.1
  - libpng=1.6.59
  - libjpeg-turbo=3.2.0
  - libwebp-base=1.6.0
  - openexr=3.4.15
  - libexif=0.6.26
  - epoxy=1.5.10
  - glslang=16.6.0
  - libgl-devel=1.7.0
  - libegl-devel=1.7.0
  - jolt-physics=5.5.0
  - cpptrace=1.0.4
  - freetype=2.14.3
  - harfbuzz=14.6.0
  - openal-soft=1.25.2
  - libsndfile=1.2.2
  - lua=5.4.8
  # Programs
  - cli11=2.7.2
  - sdl3=3.4.18
  - qt6-main=6.8.3
  - qt6-wayland=6.8.3
  - wayland=1.26.0
  - wayland-protocols=1.49
  - qt6-advanced-docking-system=4.3.1
  - font-inter=4.1
  - fonticon-fontawesome6=6.4.0
  # Tests and benchmarks
  - gtest=1.18.0
  - benchmark=1.9.5
  - simdjson=4.6.11
  - python-fastjsonschema=2.22.2
  - xdotool=4.20260303.1
  - python=3.15.1
  - numpy=2.5.4
  - lua-language-server=3.17.1
