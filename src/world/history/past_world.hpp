// Makes a world look as another one did at a frame of its history. The project's components hold their
// values, but they are never attached, so none of their callbacks run.
#pragma once

#include "world/history/history_cursor.hpp"
#include "world/live_world.hpp"

namespace tenon {

class PastWorld {
public:
    /// `world` must be empty and in edit mode. Its scenes get the serial numbers that they had in the run.
    /// The history must not grow while this object exists.
    PastWorld(LiveWorld& world, const PlayHistory& history)
        : world_(&world), history_(&history), cursor_(history) {}

    /// Shows the frame with that index.
    void show(std::size_t index);

private:
    using Subjects = std::span<const SubjectNumber>;

    struct Shown {
        EntityRecord* record = nullptr;
        bool is_new = false;
        SubjectNumber next_sibling = no_subject;  // Only used while the children of a parent are sorted.
        std::shared_ptr<const Appearance> appearance;
    };

    [[nodiscard]] bool has_changed(SubjectNumber subject, std::uint32_t column) const;
    [[nodiscard]] SubjectLinks links_of(SubjectNumber subject) const;
    void follow_structure(Subjects changed);
    void remove(Subjects changed);
    void add(Subjects changed);
    void link_children(SubjectNumber parent, std::vector<SubjectNumber> children);
    void follow_own_values(SubjectNumber subject);
    void rebuild_components(SubjectNumber subject);
    void load_attributes(SubjectNumber subject, bool all);
    void load_state(Plugin& plugin, const Value& values);
    void follow_appearance(SubjectNumber subject, bool is_lost);

    LiveWorld* world_;
    const PlayHistory* history_;
    HistoryCursor cursor_;
    std::vector<Shown> shown_;             // By subject.
    std::vector<SubjectNumber> subjects_;  // By the index of the record.
};

}  // namespace tenon
