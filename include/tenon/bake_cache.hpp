// A cache for data that a system derives from a scene and that is slow to make, such as a navigation mesh. It
// lives in the project's `.tenon/` folder, so it is never committed. An exported game gets the entries that
// its scenes use.
#pragma once

#include <tenon/world.hpp>

#include <memory>
#include <optional>
#include <string>

namespace tenon {

/// The event that an edit-mode world emits during an export, after loading a scene that has a type whose
/// description calls Description::bakes(). Read or write all entries for that scene before you return.
struct BakeRequested {};

/// Stores bytes under a key. Its functions can be called on any thread.
class BakeCache {
public:
    /// Returns the world's cache, which a background task may keep after the world has ended.
    [[nodiscard]] static std::shared_ptr<BakeCache> of(const World& world);

    /// Returns the key for an entry. `input` must hold everything that the entry depends on, including a
    /// version of your format.
    [[nodiscard]] static std::uint64_t key_of(std::string_view input);

    /// Returns nothing if the entry is missing or damaged.
    [[nodiscard]] virtual std::optional<std::string> read(std::uint64_t key) = 0;

    /// Stores an entry if it can. An exported game stores nothing.
    virtual void write(std::uint64_t key, std::string_view bytes) = 0;

protected:
    ~BakeCache() = default;
};

}  // namespace tenon
