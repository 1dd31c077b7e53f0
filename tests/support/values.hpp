// Creating values and scenes for tests, from text or at random.
#pragma once

#include "document/json/json.hpp"
#include "document/resolve/resolved_scene.hpp"
#include "support/test_world.hpp"

#include <ostream>
#include <random>

namespace tenon {

inline void PrintTo(const Value& value, std::ostream* stream) {
    *stream << (value ? to_json_line(value) : "(absent)");
}

inline void PrintTo(Id id, std::ostream* stream) {
    *stream << to_string(id);
}

}  // namespace tenon

namespace tenon::testing {

Value json(std::string_view text, Shape shape = Shape::plain);

/// Parses an id or a chain of ids.
Id id(std::string_view text);

/// A scratch project's scenes and prefabs, resolved with the test types.
struct TestFiles {
    /// Writes NAME.prefab, with that asset id.
    void prefab(std::string_view name, std::string_view entities, std::string_view asset_id = "");

    Result<ResolvedScene> try_resolve(std::string_view entities);
    ResolvedScene resolve(std::string_view entities) { return must(try_resolve(entities)); }

    /// Returns what `tenon check` would print for a scene, without the folder in the paths.
    std::string check(std::string_view entities, bool thorough = true);

    Scratch folder;
    AssetLibrary assets{folder.path()};
};

/// Returns the entity names, with children in brackets, such as "A(B C) D".
std::string outline(const ResolvedScene& scene);

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t bits() { return engine_(); }
    std::size_t below(std::size_t bound) { return bits() % bound; }
    bool one_in(std::size_t odds) { return below(odds) == 0; }
    float range(float least, float most) {
        return std::lerp(least, most, static_cast<float>(below(10'000)) / 10'000);
    }

    template <class Range>
    auto pick(const Range& items) {
        return *std::next(std::begin(items), static_cast<std::ptrdiff_t>(below(std::size(items))));
    }

    /// Returns random text that may contain quotes, control characters and non-Latin characters.
    std::string text();
    Value number();

    /// Returns a random JSON value of any type.
    Value value(int depth = 3);

private:
    std::mt19937_64 engine_;
};

}  // namespace tenon::testing
