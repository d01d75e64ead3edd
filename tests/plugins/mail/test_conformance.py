from fitzit.testing import TransportConformance
from support.mail import Maildirs, reply_to, text_of


class TestEmail(TransportConformance):
    how = "email:ana@example.org"
    seen = 0

    def options(self):
        return Maildirs(self.folder).options

    def write(self, text):
        post = Maildirs(self.folder)
        post.deliver(reply_to(post.sent[-1], text))

    def read(self):
        new = Maildirs(self.folder).sent[self.seen :]
        self.seen += len(new)
        return "".join(map(text_of, new))
