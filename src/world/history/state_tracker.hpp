// Finds what has changed in a world since the last scan, for the play history and for a recording's
// checksums.
//
// Code writes attributes as plain members, so the only way to notice a change is to compare. In a large
// world, a scan compares the attributes of the entities that code has had access to, and of a share of the
// others in turn. It always compares every transform.
#pragma once

#include "world/history/start_state.hpp"
#include "world/live_world.hpp"

namespace tenon {

class StateTracker {
public:
    /// A scan compares all attributes in a world of up to this many entities.
    static constexpr std::size_t most_entities_in_full = 4096;

    /// Without `keeps_changes`, only checksums are worked out.
    StateTracker(LiveWorld& world, bool keeps_changes);

    /// Do not call it during a callback. In a large world, only one tracker may scan.
    void scan();

    [[nodiscard]] bool keeps_changes() const { return columns_.keeps_changes(); }

    /// Returns the entities that the first scan found, or null before that. They are not among its changes().
    [[nodiscard]] const std::shared_ptr<const StartState>& start() const { return start_; }

    // These describe the latest scan.
    [[nodiscard]] const StateChanges& changes() const { return columns_.changes; }
    [[nodiscard]] Checksum checksum() const { return scans_ == 1 ? start_->checksum() : columns_.checksum; }

    struct Difference {
        Id entity;
        std::string name;

        /// Such as "position" or "RigidBody.mass". Empty if only one of the runs destroyed the entity.
        std::string attribute;
    };

    /// Compares the latest scan with the same scan of another run. It may find only some of the differences.
    [[nodiscard]] std::vector<Difference> differences_from(const Checksum& other) const;

private:
    /// An entity from the start has no columns of its own until it is unpacked.
    struct Tracked : TrackedSubject {
        EntityRecord* record = nullptr;
        std::uint32_t generation = 0;
        std::uint64_t last_seen = 0;
        bool needs_reading = false;
    };

    void scan_scenes();
    void scan_start();
    void scan_structure();
    [[nodiscard]] Tracked& place_of(const EntityRecord& record);
    void unpack(Tracked& tracked) const;
    [[nodiscard]] SubjectLinks links_of(const EntityRecord& record) const;
    Tracked& find_or_add(EntityRecord& record);
    void remove(Tracked& tracked);
    void read_structure(Tracked& tracked);
    void read_transform(Tracked& tracked);
    [[nodiscard]] std::vector<Plugin*> plugins_to_read();
    void read_attributes();

    /// Calls `begin(plugin, type_name)` for each plugin, and then has it visit `reader`.
    void visit_attributes(std::span<Plugin* const> plugins, Archive& reader, const auto& begin);
    void read_appearances();

    LiveWorld* world_;
    StateColumns columns_;
    std::shared_ptr<const StartState> start_;
    std::uint64_t scans_ = 0;
    std::optional<std::uint64_t> revision_;
    std::map<std::uint32_t, TrackedSubject> scenes_;  // By serial number.
    std::vector<Tracked> by_index_;                   // By the index of the record.
    std::vector<std::uint32_t> in_order_;             // The indices that are in use, depth first.
    std::vector<Tracked> removed_;                    // In the latest scan.
    std::size_t next_in_turn_ = 0;
    std::unordered_set<const Plugin*> unreadable_;  // Their serialize() has failed.
};

}  // namespace tenon
