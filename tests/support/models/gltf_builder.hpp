// Writes small glTF files. A test adds accessors, and gives the rest of the JSON as text.
#pragma once

#include "support/scratch.hpp"

namespace tenon::testing {

class GltfBuilder {
public:
    /// Accessor 0 is a triangle that faces +Z: (0, 0, 0), (1, 0, 0) and (0, 1, 0).
    GltfBuilder() { add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

    /// Adds an accessor, and a buffer view with the same index. `extra` holds more JSON members of the
    /// accessor, and starts with a comma.
    template <class Number>
    void add(std::string_view type, std::initializer_list<Number> numbers, std::string_view extra = {}) {
        const int component = std::floating_point<Number> ? 5126
                              : sizeof(Number) == 4
                                  ? 5125
                                  : 5118 + (2 * int{sizeof(Number)}) + std::is_unsigned_v<Number>;
        add_bytes({reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)}, type,
                  component, numbers.size(), extra);
    }

    /// Writes NAME.gltf, and its buffer to NAME.bin. `members` holds the file's other top-level members.
    std::filesystem::path write(const Scratch& folder, const std::string& name,
                                std::string_view members) const;

private:
    void add_bytes(std::string_view bytes, std::string_view type, int component, std::size_t numbers,
                   std::string_view extra);

    std::string buffer_;
    std::vector<std::string> views_;
    std::vector<std::string> accessors_;
};

/// Writes the triangle on a node named "Face". Its morph target "wide" moves the second corner to x = 3. The
/// target "tall", whose rest weight is 0.5, moves the third corner to y = 5. The clip "widen" changes their
/// weights from (0, 0) to (1, 0) in one second.
std::filesystem::path write_morphing_triangle(const Scratch& folder, const std::string& name);

}  // namespace tenon::testing
