#pragma once

#include <QRect>

#include <iterator>

namespace cel {

/// The pixel positions of a rectangle in row-major order, for a range-based for loop. It is its own iterator.
class PixelRange {
public:
    explicit PixelRange(QRect area) : m_area(area.isEmpty() ? QRect() : area), m_pixel(m_area.topLeft()) {}

    [[nodiscard]] PixelRange begin() const { return *this; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    QPoint operator*() const { return m_pixel; }
    void operator++() {
        if (++m_pixel.rx() > m_area.right())
            m_pixel = {m_area.left(), m_pixel.y() + 1};
    }
    bool operator==(std::default_sentinel_t /*end*/) const { return m_pixel.y() > m_area.bottom(); }

private:
    QRect m_area;
    QPoint m_pixel;
};

} // namespace cel
