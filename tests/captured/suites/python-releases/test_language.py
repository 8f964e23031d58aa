import abc
import os
import unittest


class Till(abc.ABC):
    @abc.abstractmethod
    def open(self): ...

    @abc.abstractmethod
    def ring(self): ...


class Language(unittest.TestCase):
    def test_guess(self):
        os.pth()

    def test_unbound(self):
        if not self:
            total = 0
        print(total)

    def test_division(self):
        print(1.0 / 0)

    def test_abstract(self):
        Till()

    def test_empty(self):
        max([])

    def test_argument(self):
        Till.ring()

    def test_number(self):
        float(None)

    def test_index(self):
        print(os.sep["total"])

    def test_unpack(self):
        _, _ = [1, 2, 3]

    def test_container(self):
        print(1 in self)

    def test_key(self):
        print({[]: 1})
