// Values and scenes written as text, and random ones.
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

/// From an id or a chain.
Id id(std::string_view text);

/// A scratch project's scenes and prefabs, resolved with the test types.
struct TestFiles {
    /// Writes NAME.prefab, with that asset id.
    void prefab(std::string_view name, std::string_view entities, std::string_view asset_id = "");

    Result<ResolvedScene> try_resolve(std::string_view entities);
    ResolvedScene resolve(std::string_view entities) { return must(try_resolve(entities)); }

    /// What `tenon check` would print for a scene, without the folder.
    std::string check(std::string_view entities, bool thorough = true);

    Scratch folder;
    AssetLibrary assets{folder.path()};
};

/// "A(B C) D": names, with children in brackets.
std::string outline(const ResolvedScene& scene);

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t bits() { return engine_(); }
    std::size_t below(std::size_t bound) { return bits() % bound; }
    bool one_in(std::size_t odds) { return below(odds) == 0; }

    template <class Range>
    auto pick(const Range& items) {
        return *std::next(std::begin(items), static_cast<std::ptrdiff_t>(below(std::size(items))));
    }

    /// With quotes, control characters and other scripts.
    std::string text();
    Value number();

    /// Any JSON.
    Value value(int depth = 3);

private:
    std::mt19937_64 engine_;
};

}  // namespace tenon::testing
