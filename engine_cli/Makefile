# The engine alone, for OpenBench and for machines without CMake:
#     make EXE=name CXX=clang++ EVALFILE=/path/to/net ARCH=x86-64-v3 PGO=no
EXE ?= assay
EVALFILE ?= $(wildcard ../libengine/eval/nnue/default.nnue)
ARCH ?= native
CXXFLAGS ?= -O3 -DNDEBUG -w

SOURCES := $(sort $(wildcard ../libengine/*/*.cpp ../libengine/*/*/*.cpp \
                             console/*.cpp uci/*.cpp xboard/*.cpp program/*.cpp))
VERSION := $(shell sed -n 's/^project.Assay VERSION \([0-9.]*\).*/\1/p' ../CMakeLists.txt)
TARGET := $(if $(ARCH),-march=$(ARCH))
MACROS := $(shell echo | $(CXX) $(TARGET) -dM -E -x c++ -)

DEFINES := -DASSAY_VERSION='"$(VERSION)"'
DEFINES += -DASSAY_EMBEDDED_POLICY='"../libengine/search/tables/policy.bin"'
DEFINES += $(if $(EVALFILE),-DASSAY_EMBEDDED_NET='"$(EVALFILE)"')
# Excavator, Zen 1 and Zen 2 have PEXT, but in microcode that is far slower than a multiplication.
ifeq ($(sort $(filter __BMI2__ __bdver4__ __znver1__ __znver2__,$(MACROS))),__BMI2__)
DEFINES += -DASSAY_USE_PEXT
endif
ifneq ($(filter _WIN32,$(MACROS)),)
LDFLAGS += -static -Wl,--stack,8388608
endif

# A profile-guided build runs the engine, so it is the default only where that is sure to work. Clang needs llvm-profdata.
IS_CLANG := $(filter __clang__,$(MACROS))
PGO ?= $(if $(IS_CLANG)$(filter _WIN32,$(MACROS))$(filter-out native,$(or $(ARCH),none)),no,yes)
PROFDATA ?= llvm-profdata

# One translation unit optimises as well as LTO on any compiler, and leaves no objects to go stale.
COMPILE = $(CXX) -std=c++20 -pthread $(TARGET) $(CXXFLAGS) $(DEFINES) -I. -I../libengine \
    $(addprefix -include ,$(SOURCES)) main.cpp $(LDFLAGS) -o "$(EXE)"

.PHONY: all
all:
ifeq ($(PGO),yes)
	set -e; profile=$$(mktemp -d); trap 'rm -rf "$$profile"' EXIT; \
	$(COMPILE) -fprofile-generate="$$profile"; \
	case "$(EXE)" in /*) "$(EXE)" bench;; *) "./$(EXE)" bench;; esac >/dev/null; \
	$(if $(IS_CLANG),$(PROFDATA) merge -o "$$profile/default.profdata" "$$profile"/*.profraw;) \
	$(COMPILE) -fprofile-use="$$profile" $(if $(IS_CLANG),,-fprofile-partial-training)
else
	$(COMPILE)
endif
