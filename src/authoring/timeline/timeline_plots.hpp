// What the editor plots from the history: pinned attributes, and an entity's path before and after a replay.
#pragma once

#include "authoring/workspace.hpp"
#include "world/history/history_trace.hpp"

namespace tenon {

/// Identifies a number of an entity in all the runs of a play session.
struct PlotKey {
    std::uint64_t scene_serial = 0;
    Id entity;
    FieldPath path;

    bool operator==(const PlotKey&) const = default;
};

struct PinChoice {
    PlotKey key;
    std::string group;  ///< "Transform", or the name of a component.
    std::string name;   ///< Such as "position.y".
};

/// Lists the numbers and the switches of an entity of a run.
[[nodiscard]] std::vector<PinChoice> pin_choices(const Entity& entity);

class TimelinePlots {
public:
    struct Pin {
        PlotKey key;
        std::string label;
        std::unique_ptr<HistoryTrace> trace;
        std::unique_ptr<HistoryTrace> original;  ///< From the run that is being replayed, if any.
    };

    struct Paths {
        std::span<const HistoryTrace::Point> original;
        std::span<const HistoryTrace::Point> replayed;
    };

    explicit TimelinePlots(Workspace& workspace);

    /// Pins stay from one play session to the next.
    [[nodiscard]] const std::vector<Pin>& pins() const { return pins_; }
    [[nodiscard]] bool is_pinned(const PlotKey& key) const;
    void pin(const PlotKey& key, std::string label);
    void unpin(const PlotKey& key);

    /// Returns the entity's paths from the start of the timeline's attempt, which are empty if there is none.
    [[nodiscard]] Paths paths_of(const Entity& entity);

private:
    void start_traces(Pin& pin) const;
    void start_again();

    Timeline* timeline_;
    PlayMode* play_;
    std::vector<Pin> pins_;
    Pin path_;
    Connection growing_;
    std::vector<Connection> connections_;
};

}  // namespace tenon
