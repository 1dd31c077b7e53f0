// While this object exists, a fatal crash restarts the editor with the same project and journal.
#pragma once

#include "base/signal.hpp"

#include <array>

namespace tenon::editor {

class EditorContext;

class RestartOnFault {
public:
    /// The context's journal must have been started.
    RestartOnFault(EditorContext& context, bool debug_build);
    RestartOnFault(const RestartOnFault&) = delete;
    RestartOnFault& operator=(const RestartOnFault&) = delete;
    ~RestartOnFault();

private:
    void prepare(bool playing) const;

    EditorContext* context_;
    bool debug_build_;
    std::array<Connection, 3> connections_;
};

}  // namespace tenon::editor
