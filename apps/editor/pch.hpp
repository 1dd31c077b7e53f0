// Precompiled for the editor and its tests. Only other people's headers, and only those that most files use.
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
