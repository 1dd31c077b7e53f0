// How this person looks at this project: the layout, what is expanded, where the camera is. It is kept under
// .tenon/, which git ignores, and losing it costs nothing. Treat what it returns as untrusted.
#pragma once

#include "document/json/value.hpp"

#include <QTimer>

namespace tenon {
class Project;
}

namespace tenon::editor {

class ViewState {
public:
    explicit ViewState(const Project& project);
    ~ViewState();

    /// Keys begin with their panel's id, as in "hierarchy.expanded". Absent if it was never set.
    [[nodiscard]] Value get(std::string_view key) const { return values_[key]; }

    /// Cheap: the file is written a moment after the last change. An absent value removes the key.
    void set(std::string_view key, Value value);

private:
    void write() const;

    const Project* project_;
    Value values_;
    QTimer write_timer_;
};

}  // namespace tenon::editor
