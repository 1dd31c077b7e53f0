// Keeps each version of each asset that a run of a game has read, so that a replay in the same process gets
// what the run got, even if the files have changed since.
#pragma once

#include <tenon/asset.hpp>

#include <map>
#include <memory>
#include <vector>

namespace tenon {

class AssetLedger {
public:
    enum class Kind : std::uint8_t { prefab, scene, data, file };

    struct Key {
        /// `type` tells apart the objects that different code has made from the same file.
        Key(Kind asset_kind, const AssetRef& reference, const void* asset_type = nullptr)
            : kind(asset_kind), type(reinterpret_cast<std::uintptr_t>(asset_type)), id(reference.id),
              path(reference.id ? "" : reference.path) {}

        auto operator<=>(const Key&) const = default;

        Kind kind;
        std::uintptr_t type;
        std::optional<Id> id;
        std::string path;
    };

    /// Call it before and after each frame and each edit. A run and its replay must do so equally often.
    void next_moment() { now_ = (now_ | 1U) + 1; }

    /// Notes that the asset has this version now. Null is ignored.
    void note(const Key& key, std::shared_ptr<const void> asset);

    /// Returns the version that was current at this moment of the run, or null if none had been read.
    template <class T>
    [[nodiscard]] std::shared_ptr<const T> version_of(const Key& key) const {
        return std::static_pointer_cast<const T>(find(key));
    }

    /// In a replay, returns the version that the run had. Otherwise, notes and returns what `load` gives.
    template <class T, class Load>
    [[nodiscard]] std::shared_ptr<const T> read(const Key& key, Load load) {
        std::shared_ptr<const T> asset = is_replaying_ ? version_of<T>(key) : nullptr;
        if (!asset) {
            asset = load();
            note(key, asset);
        }
        return asset;
    }

    [[nodiscard]] bool is_replaying() const { return is_replaying_; }

    /// Goes back to the first moment.
    void begin_replay();

    /// Forgets the versions of later moments. From now on, assets are read from their files again.
    void end_replay();

private:
    struct Version {
        std::uint64_t since = 0;
        std::shared_ptr<const void> asset;
    };

    [[nodiscard]] std::shared_ptr<const void> find(const Key& key) const;

    std::map<Key, std::vector<Version>> versions_;  // Each list is sorted by time.
    std::uint64_t now_ = 0;                         // It is even, except directly after a replay.
    bool is_replaying_ = false;
};

}  // namespace tenon
