// The precompiled header of the editor and its tests. Add only third-party headers that most files use.
#pragma once

#include "../../src/pch.hpp"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QTimer>
#include <QToolButton>
#include <QTreeView>
