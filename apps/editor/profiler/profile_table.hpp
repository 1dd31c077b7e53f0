// A table of the Profiler panel. It is filled again and again while the game runs, and keeps what the user
// has collapsed, selected and scrolled to.
#pragma once

#include <QTreeWidget>
#include <set>
#include <vector>

namespace tenon::editor {

struct ProfileLine {
    QStringList cells;
    std::vector<ProfileLine> children;
};

class ProfileTable final : public QTreeWidget {
public:
    ProfileTable();

    /// The first column holds names, and the others are aligned to the right.
    void show_lines(const QStringList& columns, const std::vector<ProfileLine>& lines);

private:
    void fill(QTreeWidgetItem& parent, const std::vector<ProfileLine>& lines, const QString& selected);

    QStringList columns_;
    std::set<QString> collapsed_;  // The paths of the rows.
};

}  // namespace tenon::editor
