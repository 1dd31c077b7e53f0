// Per-user view settings of a project, such as the layout, the expanded rows and the camera position. They
// are stored under .tenon/, which git ignores, and are safe to lose. Treat the values as untrusted input.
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

    /// Returns the key's value, or an absent value if it was never set. A key begins with its panel's id, as
    /// in "hierarchy.expanded".
    [[nodiscard]] Value get(std::string_view key) const { return values_[key]; }

    /// Sets a value. This is cheap, because the file is written shortly after the last change. An absent
    /// value removes the key.
    void set(std::string_view key, Value value);

private:
    void write() const;

    const Project* project_;
    Value values_;
    QTimer write_timer_;
};

}  // namespace tenon::editor
